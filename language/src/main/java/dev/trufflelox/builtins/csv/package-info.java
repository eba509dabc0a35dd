/** CSV as spreadsheets save it. FastCSV splits and joins the cells. */
package dev.trufflelox.builtins.csv;
