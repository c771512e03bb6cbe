/** Reading files: start at {@link dev.karakuri.formats.Assets}. */
@NullMarked
package dev.karakuri.formats;

import org.jspecify.annotations.NullMarked;
