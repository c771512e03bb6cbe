/**
 * Paints characters on a {@code Graphics2D}, with or without a display.
 *
 * <p>Start with {@link dev.karakuri.java2d.Painter} for 2D characters, which it takes as a
 * {@link dev.karakuri.draw.DrawList}, or with {@link dev.karakuri.java2d.ModelPainter} for a preview of a 3D model.
 * {@link dev.karakuri.java2d.ModifierOverlay} draws IK, springs and hit shapes on top, for debugging. An
 * {@link dev.karakuri.java2d.ImageSource} supplies images that are not plain files.
 */
@NullMarked
package dev.karakuri.java2d;

import org.jspecify.annotations.NullMarked;
