package dev.karakuri.characters;

/** How a 3D matrix is written as floats. */
public enum MatrixLayout {
    /** Four columns of four, as a shader's {@code mat4} takes them. */
    COLUMNS_4X4(16),
    /** The top three rows of four, which is a quarter smaller: three {@code vec4}s to dot a position with. */
    ROWS_3X4(12);

    private final int floats;

    MatrixLayout(int floats) {
        this.floats = floats;
    }

    /** Counts the floats of one matrix. */
    public int floats() {
        return floats;
    }
}
