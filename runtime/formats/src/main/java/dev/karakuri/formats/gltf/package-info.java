/** The glTF 2.0 reader: nodes, skins and animations. Meshes and materials are the engine's job. */
@NullMarked
package dev.karakuri.formats.gltf;

import org.jspecify.annotations.NullMarked;
