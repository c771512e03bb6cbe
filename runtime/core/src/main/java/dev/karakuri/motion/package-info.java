/**
 * Scripted animation for 2D characters, without keyframes.
 *
 * <p>A {@link dev.karakuri.motion.Motion} is a list of small moves, such as turning an arm to an angle, which start
 * from whatever pose the character is in. Start with {@link dev.karakuri.motion.Motions}, which plays them on a
 * {@link dev.karakuri.characters.Character2D}. Most motions are written as scripts and loaded from files.
 * {@link dev.karakuri.motion.Moves} has the moves for building one in code, and {@link dev.karakuri.motion.MoveKind}
 * lets a game add its own.
 */
@NullMarked
package dev.karakuri.motion;

import org.jspecify.annotations.NullMarked;
