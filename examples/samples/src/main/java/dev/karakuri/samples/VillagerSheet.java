package dev.karakuri.samples;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import javax.imageio.ImageIO;

/** Draws {@code villagers.png}: four characters in the RPG layout. Run it with the path to write. */
public final class VillagerSheet {
    /** How many characters there are, side by side. */
    public static final int CHARACTERS = 4;

    /** The sheet's width, in pixels. */
    public static final int WIDTH = CHARACTERS * 3 * 32;

    /** The sheet's height, in pixels. */
    public static final int HEIGHT = 4 * 32;

    private static final int[] HAIR = {0x6B3A1E, 0xE8C35A, 0x2B2B3A, 0xC2502E};
    private static final int[] TUNICS = {0xD6453D, 0x3D7DCA, 0x8E5BBF, 0xE8E0C8};
    private static final int[] SKINS = {0xF2C094, 0xF7D3B0, 0xA9714B, 0xE0AC7E};
    private static final int TROUSERS = 0x39405C;
    private static final int INK = 0x241C24;

    private final Graphics2D pen;
    private final int character;

    private VillagerSheet(Graphics2D pen, int character) {
        this.pen = pen;
        this.character = character;
    }

    /** Draws the sheet. */
    public static BufferedImage draw() {
        BufferedImage sheet = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_ARGB);
        for (int column = 0; column < CHARACTERS * 3; column++) {
            for (int row = 0; row < 4; row++) {
                Graphics2D pen = sheet.createGraphics();
                pen.translate(column * 32 + 16, row * 32);
                if (row == 1) pen.scale(-1, 1);
                VillagerSheet cell = new VillagerSheet(pen, column / 3);
                if (row == 1 || row == 2) cell.fromTheSide(column % 3 - 1);
                else cell.headOn(column % 3 - 1, row == 0);
                pen.dispose();
            }
        }
        return sheet;
    }

    private void headOn(int step, boolean front) {
        int bob = Math.abs(step);
        for (int side : new int[] {-1, 1}) {
            block(side * 3 - 2, 23, 4, side == step ? 5 : 8, TROUSERS);
            block(side * 7 - 1, 17 + bob, 2, 6 + side * step, SKINS[character]);
        }
        block(-5, 15 + bob, 10, 9, TUNICS[character]);
        block(-6, 3 + bob, 12, 12, HAIR[character]);
        if (!front) return;
        fill(-5, 8 + bob, 10, 7, SKINS[character]);
        fill(-3, 10 + bob, 1, 2, INK);
        fill(2, 10 + bob, 1, 2, INK);
    }

    private void fromTheSide(int step) {
        int bob = Math.abs(step);
        block(-2 - 3 * step, 23, 4, 8, 0x262B40);
        block(-2 + 3 * step, 23, 4, 8, TROUSERS);
        block(-4, 15 + bob, 8, 9, TUNICS[character]);
        block(-1 - 3 * step, 18 + bob, 2, 5, SKINS[character]);
        block(-6, 3 + bob, 12, 12, HAIR[character]);
        fill(-1, 8 + bob, 7, 7, SKINS[character]);
        fill(3, 10 + bob, 1, 2, INK);
    }

    /** A rectangle with an outline whose corners are left off. */
    private void block(int x, int y, int width, int height, int rgb) {
        fill(x - 1, y, width + 2, height, INK);
        fill(x, y - 1, width, height + 2, INK);
        fill(x, y, width, height, rgb);
    }

    private void fill(int x, int y, int width, int height, int rgb) {
        pen.setColor(new Color(rgb));
        pen.fillRect(x, y, width, height);
    }

    /** Writes the sheet as a PNG. */
    public static void main(String[] args) throws IOException {
        ImageIO.write(draw(), "png", new File(args.length > 0 ? args[0] : "villagers.png"));
    }
}
