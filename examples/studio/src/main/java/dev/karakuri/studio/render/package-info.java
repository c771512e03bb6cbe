/** Pictures of characters: how each kind is drawn, and the frames and files that {@code render} makes. */
@NullMarked
package dev.karakuri.studio.render;

import org.jspecify.annotations.NullMarked;
