/**
 * Animates and draws Karakuri's characters in libGDX.
 *
 * <p>For 3D, start with {@link dev.karakuri.libgdx.GdxModel#load}, and draw its
 * {@link dev.karakuri.libgdx.CharacterInstance}s with an ordinary {@code ModelBatch}. For 2D, start with
 * {@link dev.karakuri.libgdx.DrawListRenderer}. {@link dev.karakuri.libgdx.GdxAssets} adds loaders to an
 * {@code AssetManager}, and {@link dev.karakuri.libgdx.ModelDriver} poses a model that came from another loader.
 */
@NullMarked
package dev.karakuri.libgdx;

import org.jspecify.annotations.NullMarked;
