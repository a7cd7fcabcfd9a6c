/** Makes what an author gives to others: a ROM, a jar, a page or an app. */
package vblank.project.export;
