package contest.round237;

import java.io.*;

public class Minesweeper1D {
    static final int MOD = 1000000007;
    static String s;
    static int[] memo;

    static int ways(int i, int left, int here) {
        if (i == s.length()) return 1 - here;
        int key = 4 * i + 2 * left + here;
        if (memo[key] > 0) return memo[key] - 1;
        int total = 0;
        for (int right = 0; right < 2; right++) {
            char c = s.charAt(i);
            if (c == '?' || c == (here == 1 ? '*' : '0' + left + right)) total = (total + ways(i + 1, here, right)) % MOD;
        }
        memo[key] = total + 1;
        return total;
    }

    public static void main(String[] args) throws IOException {
        boolean isOnline = System.getProperty("ONLINE_JUDGE") != null;
        s = new BufferedReader(isOnline ? new InputStreamReader(System.in) : new FileReader("input.txt")).readLine();
        memo = new int[4 * s.length()];
        System.out.println((ways(0, 0, 0) + ways(0, 0, 1)) % MOD);
    }
}
