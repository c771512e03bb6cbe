/**
 * Reads and changes where a character stands and how its joints are posed.
 *
 * <p>You get each of these from a character. Start with {@link dev.karakuri.pose.Placement3D} or
 * {@link dev.karakuri.pose.Placement2D} to move the whole character, and with {@link dev.karakuri.pose.Pose3D} or
 * {@link dev.karakuri.pose.Pose2D} to move one joint relative to its parent. {@link dev.karakuri.pose.Travel} reports
 * how far root motion moved the character in the last update.
 */
@NullMarked
package dev.karakuri.pose;

import org.jspecify.annotations.NullMarked;
