/** The sample hero as a ragdoll in JBullet, a physics engine in pure Java. */
@NullMarked
package dev.karakuri.ragdoll;

import org.jspecify.annotations.NullMarked;
