/** Characters: the state that a game updates each frame and reads world transforms from. */
@NullMarked
package dev.karakuri.characters;

import org.jspecify.annotations.NullMarked;
