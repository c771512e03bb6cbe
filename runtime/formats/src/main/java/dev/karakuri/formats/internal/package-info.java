/** What all readers share: where bytes come from, JSON, and how problems are reported. */
@NullMarked
package dev.karakuri.formats.internal;

import org.jspecify.annotations.NullMarked;
