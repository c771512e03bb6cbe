/**
 * Characters, which a game updates on each frame and reads the pose from.
 *
 * <p>Start with {@link dev.karakuri.characters.Character3D} or {@link dev.karakuri.characters.Character2D}. Make one
 * from a rig or a loaded asset, play a clip on its {@link dev.karakuri.characters.AnimatedCharacter#mixer}, call
 * {@link dev.karakuri.characters.AnimatedCharacter#update} on each frame, and read its world transforms. What the two
 * have in common is in {@link dev.karakuri.characters.AnimatedCharacter}.
 *
 * <p>For rollback, save a character in a {@link dev.karakuri.characters.Snapshot}, and turn that into bytes with a
 * {@link dev.karakuri.characters.Catalog}. {@link dev.karakuri.characters.HitTests} tells whether two characters' hit
 * shapes meet. {@link dev.karakuri.characters.Feet} takes the ground for planted feet, and
 * {@link dev.karakuri.characters.Bodies} exchanges a ragdoll's bodies with a physics engine.
 */
@NullMarked
package dev.karakuri.characters;

import org.jspecify.annotations.NullMarked;
