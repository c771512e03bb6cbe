/** Keyed animation: {@link dev.karakuri.clip.Animation} to edit and save, {@link dev.karakuri.clip.Clip} to play. */
@NullMarked
package dev.karakuri.clip;

import org.jspecify.annotations.NullMarked;
