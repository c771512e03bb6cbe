/**
 * The triangles of 3D models. Start from {@link dev.karakuri.mesh.BoundMesh}, which skins a {@link dev.karakuri.mesh.Mesh3D}
 * on the CPU and bounds it. An engine that skins on the GPU needs only the mesh's arrays and a character's palette.
 */
@NullMarked
package dev.karakuri.mesh;

import org.jspecify.annotations.NullMarked;
