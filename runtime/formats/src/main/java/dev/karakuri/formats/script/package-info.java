/**
 * Compiles the small scripting language in which 2D motions are written.
 *
 * <p>Start with {@link dev.karakuri.formats.script.MotionScript}, which turns text into a
 * {@link dev.karakuri.motion.Motion} and back. A script can affect nothing outside its motion. A mistake in one throws
 * a {@link dev.karakuri.formats.script.ScriptException}, and an editor can list a script's
 * {@link dev.karakuri.formats.script.Problem}s as the user types.
 */
@NullMarked
package dev.karakuri.formats.script;

import org.jspecify.annotations.NullMarked;
