/**
 * Tells a game what happened during an update, such as a footstep or the end of a clip.
 *
 * <p>Start with {@link dev.karakuri.event.Events}, which you get from
 * {@link dev.karakuri.characters.AnimatedCharacter#events}. Drain it into your {@link dev.karakuri.event.EventListener}
 * after each update.
 */
@NullMarked
package dev.karakuri.event;

import org.jspecify.annotations.NullMarked;
