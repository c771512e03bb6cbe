/**
 * Updates many characters at once, on one thread or several.
 *
 * <p>Start with {@link dev.karakuri.crowd.Crowd}, which can also write its characters' matrices straight into one
 * buffer for instanced drawing. {@link dev.karakuri.crowd.CrowdWorkers} spreads a crowd over threads, for a game that
 * has no job system of its own.
 */
@NullMarked
package dev.karakuri.crowd;

import org.jspecify.annotations.NullMarked;
