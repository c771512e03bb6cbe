/** The solvers of constraints. */
@NullMarked
package dev.karakuri.constraint.internal;

import org.jspecify.annotations.NullMarked;
