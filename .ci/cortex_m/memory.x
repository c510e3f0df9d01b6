/* A small Cortex-M4. QEMU's mps2-an386 board has memory at both addresses. */
MEMORY {
  FLASH : ORIGIN = 0x00000000, LENGTH = 128K
  RAM   : ORIGIN = 0x20000000, LENGTH = 64K
}
