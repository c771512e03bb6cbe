/** Sprite sheets: the readers of Aseprite's and TexturePacker's JSON and of libGDX's atlas, and the rig that any sheet becomes. */
@NullMarked
package dev.karakuri.formats.sprites;

import org.jspecify.annotations.NullMarked;
