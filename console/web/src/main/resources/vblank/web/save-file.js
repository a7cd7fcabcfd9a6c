// Save RAM, as hex digits, to and from the .sav file of docs/saves.md.

const SAVE_SIZE = 4096;
const SAVE_MAGIC = "VBLANKSV";
const SAVE_VERSION = 1;
const RAM_AT = 12;
const CHECKSUM_AT = RAM_AT + SAVE_SIZE;

function crc32(bytes) {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) {
      crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
    }
  }
  return ~crc >>> 0;
}

const bytesOf = (hex) => Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));

function toSaveFile(hex) {
  const bytes = new Uint8Array(CHECKSUM_AT + 4);
  const numbers = new DataView(bytes.buffer);
  bytes.set(new TextEncoder().encode(SAVE_MAGIC));
  numbers.setUint32(SAVE_MAGIC.length, SAVE_VERSION);
  bytes.set(bytesOf(hex), RAM_AT);
  numbers.setUint32(CHECKSUM_AT, crc32(bytes.subarray(0, CHECKSUM_AT)));
  return new Blob([bytes], { type: "application/octet-stream" });
}

async function fromSaveFile(file) {
  const bytes = new Uint8Array(await file.slice(0, CHECKSUM_AT + 4).arrayBuffer());
  const numbers = new DataView(bytes.buffer);
  if (bytes.length < RAM_AT || String.fromCharCode(...bytes.subarray(0, SAVE_MAGIC.length)) !== SAVE_MAGIC) {
    throw new Error(`${file.name} is not a Vblank save.`);
  }
  if (numbers.getUint32(SAVE_MAGIC.length) > SAVE_VERSION) {
    throw new Error(`${file.name} comes from a newer Vblank than this page.`);
  }
  if (file.size !== CHECKSUM_AT + 4 || numbers.getUint32(CHECKSUM_AT) !== crc32(bytes.subarray(0, CHECKSUM_AT))) {
    throw new Error(`${file.name} is damaged.`);
  }
  return Array.from(bytes.subarray(RAM_AT, CHECKSUM_AT), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
