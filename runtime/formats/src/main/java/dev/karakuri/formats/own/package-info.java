/** Karakuri's own format. Each class both writes and reads one section, so that the two stay in step. */
@NullMarked
package dev.karakuri.formats.own;

import org.jspecify.annotations.NullMarked;
