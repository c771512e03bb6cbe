/**
 * Controls a character's IK and other constraints while the game runs.
 *
 * <p>Start with {@link dev.karakuri.constraint.Constraints}, which you get from
 * {@link dev.karakuri.characters.AnimatedCharacter#constraints}, to set a constraint's target or weight. The
 * constraints themselves are defined as part of a rig: see {@link dev.karakuri.rig.Constraint}.
 */
@NullMarked
package dev.karakuri.constraint;

import org.jspecify.annotations.NullMarked;
