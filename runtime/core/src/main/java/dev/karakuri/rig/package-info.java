/**
 * Rigs: the immutable skeletons that characters share, with their constraints and pictures.
 *
 * <p>Start with {@link dev.karakuri.rig.Rig3D} or {@link dev.karakuri.rig.Rig2D}. Most rigs come from a loaded asset,
 * and you only look up their joints by name. To make one in code, give its builder {@link dev.karakuri.rig.Joint3D}s or
 * {@link dev.karakuri.rig.Joint2D}s. A 2D rig also has {@link dev.karakuri.rig.Part}s, which show
 * {@link dev.karakuri.rig.Picture}s.
 *
 * <p>A {@link dev.karakuri.rig.Constraint} adjusts the pose after the clips have played. The usual ones are
 * {@link dev.karakuri.rig.Ik3D} and {@link dev.karakuri.rig.Ik2D} to reach for a target,
 * {@link dev.karakuri.rig.Look3D} to turn the head, {@link dev.karakuri.rig.Spring3D} and
 * {@link dev.karakuri.rig.Spring2D} for hair and tails, {@link dev.karakuri.rig.FootPlanting} for uneven ground, and
 * {@link dev.karakuri.rig.Ragdoll}. {@link dev.karakuri.rig.ModifierKind} lets a game add its own.
 */
@NullMarked
package dev.karakuri.rig;

import org.jspecify.annotations.NullMarked;
