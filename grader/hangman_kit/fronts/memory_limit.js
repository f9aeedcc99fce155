// Past 2 GB, a browser's Python garbles its text or dies. With a limit, it raises MemoryError.
{
  const memory = WebAssembly.Memory.prototype, grow = memory.grow;
  memory.grow = function (pages) {
    if (this.buffer.byteLength + pages * 65536 > 2 ** 29) throw new RangeError("Past 512 MB");
    return grow.call(this, pages);
  };
}
