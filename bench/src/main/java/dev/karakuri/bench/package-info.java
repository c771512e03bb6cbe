/** JMH suites. One operation is one frame of a whole crowd, and ends with its results in a {@code float[]}. */
@NullMarked
package dev.karakuri.bench;

import org.jspecify.annotations.NullMarked;
