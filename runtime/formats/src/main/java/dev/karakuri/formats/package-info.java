/**
 * Loads rigs and animations from files, and saves them.
 *
 * <p>Start with {@link dev.karakuri.formats.Assets}, which reads any supported format into an
 * {@link dev.karakuri.formats.Asset3D} or an {@link dev.karakuri.formats.Asset2D}. An asset holds a rig and its clips,
 * and makes characters. Load it once, and share it.
 *
 * <p>An {@link dev.karakuri.formats.AssetReader} has further options, such as loading 3D meshes. Give it a
 * {@link dev.karakuri.formats.Resolver} to read from a class path or an archive.
 * {@link dev.karakuri.formats.SpriteGrid} cuts a plain image into sprite frames. A file that cannot be read throws an
 * {@link dev.karakuri.formats.AssetException}, which names the place and the cause.
 */
@NullMarked
package dev.karakuri.formats;

import org.jspecify.annotations.NullMarked;
