/** What the code editor knows about Java: completion, definitions, the API's documentation, problems and search. */
package vblank.project.code;
