/** Pictures and animations, written as PNG and as the JSON that Aseprite exports. */
package vblank.project.sprite;
