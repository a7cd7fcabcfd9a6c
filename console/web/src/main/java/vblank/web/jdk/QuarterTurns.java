package vblank.web.jdk;

import static vblank.web.jdk.DoubleWords.top;

import java.math.BigInteger;

/** An angle as whole quarter turns and a rest within an eighth of a turn, held in two doubles. */
@SuppressWarnings("FloatingPointLiteralPrecision") // The digits are as published.
record QuarterTurns(int turns, double head, double tail) {
    /** The upper word of an eighth of a turn. */
    static final int EIGHTH = 0x3fe921fb;

    /** A quarter turn in pieces of 33 bits, each followed by all that is left. */
    private static final double[] PIECES = {
        1.57079632673412561417e+00, 6.07710050650619224932e-11,
        6.07710050630396597660e-11, 2.02226624879595063154e-21,
        2.02226624871116645580e-21, 8.47842766036889956997e-32
    };

    /** A quarter turn in pieces of 24 bits. */
    private static final double[] SHORT_PIECES = {
        1.57079625129699707031e+00,
        7.54978941586159635335e-08,
        5.39030252995776476554e-15,
        3.28200341580791294123e-22,
        1.27065575308067607349e-29
    };

    /** The fraction of 2/pi in hex. */
    private static final String TURNS_PER_RADIAN =
            "A2F9836E4E441529FC2757D1F534DDC0DB6295993C439041FE5163ABDEBBC561B7246E3A424DD2E006492EEA09D1921C"
                    + "FE1DEB1CB129A73EE88235F52EBB4484E99C7026B45F7E413991D639835339F49C845F8BBDF9283B1FF897FFDE05980F"
                    + "EF2F118B5A0A6D1F6D367ECF27CB09B74F463F669E5FEA2D7527BAC7EBE5F17B3D0739F78A5292EA6BFB5FB11F8D5D08"
                    + "56033046FC7B6BABF0CFBC209AF4361DA9E391615EE61B086599855F14A068408DFFD8804D732731";

    static QuarterTurns of(double x) {
        int size = top(x);
        if (size <= EIGHTH || !Double.isFinite(x)) {
            return new QuarterTurns(0, size <= EIGHTH ? x : Double.NaN, 0);
        }
        QuarterTurns angle = size <= 0x413921fb ? ofMedium(Math.abs(x)) : ofHuge(Math.abs(x));
        return x > 0 ? angle : new QuarterTurns(-angle.turns, -angle.head, -angle.tail);
    }

    /** Takes off more pieces of a quarter turn while too many bits cancel. */
    private static QuarterTurns ofMedium(double x) {
        int size = top(x);
        int turns = size < 0x4002d97c ? 1 : (int) (x * 6.36619772367581382433e-01 + 0.5);
        double rest = x - turns * PIECES[0];
        double low = turns * PIECES[1];
        if (size == 0x3ff921fb) {
            rest -= PIECES[2];
            low = PIECES[3];
        } else if (size >= 0x4002d97c && (turns >= 32 || size == top(turns * (Math.PI / 2)))) {
            for (int piece = 2;
                    piece <= 4 && (size >> 20) - (top(rest - low) >> 20) > (piece == 2 ? 16 : 49);
                    piece += 2) {
                double before = rest;
                rest -= turns * PIECES[piece];
                low = turns * PIECES[piece + 1] - ((before - rest) - turns * PIECES[piece]);
            }
        }
        return new QuarterTurns(turns, rest - low, (rest - (rest - low)) - low);
    }

    /** Payne and Hanek's method, in digits of 24 bits: only those products with 2/pi that are not whole turns count. */
    private static QuarterTurns ofHuge(double x) {
        int exponent = Math.getExponent(x) - 23;
        long bits = (Double.doubleToRawLongBits(x) & (1L << 52) - 1) | 1L << 52;
        long[] digits = {bits >> 29, bits >> 5 & 0xFFFFFF, (bits & 31) << 19};
        int skipped = Math.max(0, (exponent - 3) / 24);
        int scale = exponent - 24 * (skipped + 1);
        for (int terms = 4; ; ) {
            BigInteger product = BigInteger.ZERO;
            for (int i = 0; i <= terms; i++) {
                long sum = 0;
                for (int j = 0; j < digits.length && j <= skipped + i; j++) {
                    int at = 6 * (skipped + i - j);
                    sum += digits[j] * Integer.parseInt(TURNS_PER_RADIAN.substring(at, at + 6), 16);
                }
                product = product.shiftLeft(24).add(BigInteger.valueOf(sum));
            }
            int point = 24 * terms - scale;
            BigInteger turns = product.shiftRight(point - 1).add(BigInteger.ONE).shiftRight(1);
            BigInteger rest = product.subtract(turns.shiftLeft(point));
            int zeros = 4 - (rest.abs().shiftRight(24 * (terms - 4)).bitLength() + 23) / 24;
            if (rest.abs().shiftRight(24 * 4).signum() != 0
                    || rest.abs().bitLength() > 24 * 4
                    || terms > 4
                    || zeros <= 0) {
                return inRadians(turns.intValue(), rest, point);
            }
            terms += zeros;
        }
    }

    private static QuarterTurns inRadians(int turns, BigInteger rest, int point) {
        int count = (rest.abs().bitLength() + 23) / 24;
        double[] sums = new double[count];
        for (int i = 0; i < count; i++) {
            for (int k = 0; k <= i && k < SHORT_PIECES.length; k++) {
                int shift = 24 * (count - 1 - i + k);
                sums[i] += SHORT_PIECES[k]
                        * Math.scalb((double) (rest.abs().shiftRight(shift).intValue() & 0xFFFFFF), shift - point);
            }
        }
        double head = 0;
        for (int i = count - 1; i >= 0; i--) {
            head += sums[i];
        }
        double tail = sums[0] - head;
        for (int i = 1; i < count; i++) {
            tail += sums[i];
        }
        return new QuarterTurns(turns, rest.signum() * head, rest.signum() * tail);
    }
}
