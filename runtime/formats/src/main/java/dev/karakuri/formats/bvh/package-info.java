/** The reader of BVH motion captures: a hierarchy of joints, and a row of numbers for each frame. */
@NullMarked
package dev.karakuri.formats.bvh;

import org.jspecify.annotations.NullMarked;
