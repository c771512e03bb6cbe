/** The queue behind a character's events. */
@NullMarked
package dev.karakuri.event.internal;

import org.jspecify.annotations.NullMarked;
