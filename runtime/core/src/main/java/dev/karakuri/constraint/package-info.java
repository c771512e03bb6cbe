/** Steering a character's constraints. They are defined with its rig: see {@link dev.karakuri.rig.Constraint}. */
@NullMarked
package dev.karakuri.constraint;

import org.jspecify.annotations.NullMarked;
