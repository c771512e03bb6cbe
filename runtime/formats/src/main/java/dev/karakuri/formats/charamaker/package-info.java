/** The reader of Charamaker2's rigs ({@code .c3c}) and motions ({@code .c3m}). */
@NullMarked
package dev.karakuri.formats.charamaker;

import org.jspecify.annotations.NullMarked;
