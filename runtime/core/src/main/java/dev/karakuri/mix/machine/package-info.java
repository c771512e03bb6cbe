/**
 * State machines, which choose the clips that a layer plays from parameters that the game sets.
 *
 * <p>Start with {@link dev.karakuri.mix.machine.StateMachine}, which you build from
 * {@link dev.karakuri.mix.machine.State}s and {@link dev.karakuri.mix.machine.Transition}s. Binding it to a rig's clips
 * gives a {@link dev.karakuri.mix.machine.BoundMachine}, as does loading it from a file. Pass that to
 * {@link dev.karakuri.mix.Layer#run}, and then set the character's {@link dev.karakuri.mix.machine.Parameters} as the
 * game goes on.
 */
@NullMarked
package dev.karakuri.mix.machine;

import org.jspecify.annotations.NullMarked;
