/** The command line. */
@NullMarked
package dev.karakuri.studio.cli;

import org.jspecify.annotations.NullMarked;
