/** Sprite sheets: the reader of Aseprite's and TexturePacker's JSON, and the rig that any sheet becomes. */
@NullMarked
package dev.karakuri.formats.sprites;

import org.jspecify.annotations.NullMarked;
