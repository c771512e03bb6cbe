/** The editor's window. All of it runs on Swing's thread, except what it hands to {@link EditorState#inBackground}. */
@NullMarked
package dev.karakuri.studio.editor;

import org.jspecify.annotations.NullMarked;
