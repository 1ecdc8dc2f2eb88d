// A script of its own. The detector of encodings is as large as the page's whole script, and only a file needs it.
import { decodeText } from '@waldo/sim';
import { expose } from 'comlink';

expose(decodeText);
