/** Drives jMonkeyEngine's models. Start from {@link dev.karakuri.jme.KarakuriControl}. */
@NullMarked
package dev.karakuri.jme;

import org.jspecify.annotations.NullMarked;
