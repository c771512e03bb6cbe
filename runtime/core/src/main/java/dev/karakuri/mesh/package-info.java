/**
 * The triangles and materials of 3D models, for a game that draws them itself.
 *
 * <p>Start with {@link dev.karakuri.mesh.BoundMesh}, which skins a {@link dev.karakuri.mesh.Mesh3D} on the CPU and
 * computes its bounds. An engine that skins on the GPU needs only the mesh's arrays and the skinning matrices of a
 * {@link dev.karakuri.characters.Character3D}. The meshes of 2D characters are {@link dev.karakuri.rig.Mesh}es instead.
 */
@NullMarked
package dev.karakuri.mesh;

import org.jspecify.annotations.NullMarked;
