package vblank.web.jdk;

import vblank.web.patch.Substitutes;

/** Plain lower-case digits only, as the console itself uses. */
@Substitutes("java.util.HexFormat")
final class WebHexFormat {
    private WebHexFormat() {}

    static WebHexFormat of() {
        return new WebHexFormat();
    }

    String toHexDigits(long value) {
        String digits = Long.toHexString(value);
        return "0".repeat(16 - digits.length()) + digits;
    }

    String formatHex(byte[] bytes) {
        StringBuilder text = new StringBuilder();
        for (byte each : bytes) {
            text.append(Character.forDigit(each >> 4 & 15, 16)).append(Character.forDigit(each & 15, 16));
        }
        return text.toString();
    }

    byte[] parseHex(CharSequence text) {
        RandomPatches.check(text.length() % 2 == 0, "string length not even: " + text.length());
        byte[] bytes = new byte[text.length() / 2];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) (digit(text.charAt(2 * i)) << 4 | digit(text.charAt(2 * i + 1)));
        }
        return bytes;
    }

    private static int digit(char digit) {
        return Integer.parseInt(digit < 128 ? String.valueOf(digit) : "?", 16);
    }
}
