/** The mixer's state and arithmetic. */
@NullMarked
package dev.karakuri.mix.internal;

import org.jspecify.annotations.NullMarked;
