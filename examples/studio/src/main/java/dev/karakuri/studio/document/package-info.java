/** What the editor works on, and every change to it. Nothing here needs a window. */
@NullMarked
package dev.karakuri.studio.document;

import org.jspecify.annotations.NullMarked;
