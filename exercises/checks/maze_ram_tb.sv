// Chapter 2: writes and reads at random, and keeps a copy of what the RAM should hold.
module maze_ram_tb;
  import verdict_pkg::*;

  logic clk = 0, write;
  logic [7:0] write_address, read_address;
  logic [3:0] write_data, read_data, copy[256], last_read;
  maze_ram dut (.clk, .write, .write_address, .write_data, .read_address, .read_data);

  task automatic clock();
    #1 clk = 1;
    #1 clk = 0;
  endtask

  initial begin
    for (int address = 0; address < 256; address++) begin
      copy[address] = 4'($urandom);
      {write, write_address, write_data} = {1'b1, 8'(address), copy[address]};
      clock();
    end

    repeat (10_000) begin
      last_read = read_data;
      {write, write_address, write_data, read_address} = 21'($urandom);
      #1;
      if (read_data != last_read) wrong("read_data follows its address at once, and not a clock later");
      clock();
      // The word that is being written may read as the old one or as the new.
      if (read_data != copy[read_address] && !(write && write_address == read_address)) begin
        wrong($sformatf("address %0d reads as %0d a clock later, but %0d was last written there",
                        read_address, read_data, copy[read_address]));
      end
      if (write) copy[write_address] = write_data;
    end
    all_right();
  end

endmodule
