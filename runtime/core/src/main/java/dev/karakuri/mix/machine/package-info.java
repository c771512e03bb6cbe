/** State machines that choose what a layer plays. Start from {@link dev.karakuri.mix.machine.StateMachine}. */
@NullMarked
package dev.karakuri.mix.machine;

import org.jspecify.annotations.NullMarked;
