/** Finds the bones of a humanoid, and carries poses from one rig to another. */
@NullMarked
package dev.karakuri.retarget.internal;

import org.jspecify.annotations.NullMarked;
