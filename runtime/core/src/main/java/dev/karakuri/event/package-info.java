/** What happened during an update. */
@NullMarked
package dev.karakuri.event;

import org.jspecify.annotations.NullMarked;
