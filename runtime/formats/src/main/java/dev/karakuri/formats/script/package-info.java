/** The motion script: a small language in which people write motions. It can touch nothing outside the motion. */
@NullMarked
package dev.karakuri.formats.script;

import org.jspecify.annotations.NullMarked;
