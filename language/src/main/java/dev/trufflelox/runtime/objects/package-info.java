/** Classes and instances, and the shapes and layouts that inline caches compare. */
package dev.trufflelox.runtime.objects;
