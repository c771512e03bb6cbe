/**
 * Animates jMonkeyEngine's models with Karakuri.
 *
 * <p>Start with {@link dev.karakuri.jme.KarakuriControl#load}, attach the control's spatial to your scene, and play
 * clips on its {@link dev.karakuri.jme.KarakuriControl#character}. {@link dev.karakuri.jme.CrowdState} updates many
 * such models together. {@link dev.karakuri.jme.JmeAssets} reads a rig and its clips through the engine's asset
 * manager, or takes them from a model that is already loaded.
 */
@NullMarked
package dev.karakuri.jme;

import org.jspecify.annotations.NullMarked;
